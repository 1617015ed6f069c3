// Sends each request with the TypeScript SDK. Reads [[url, body], ...], and writes what each call gave or threw.
const { Anthropic } = require("@anthropic-ai/sdk");

async function call(baseURL, { stream, ...body }) {
  const { messages } = new Anthropic({ baseURL, apiKey: "key", maxRetries: 0 });
  try {
    return { returned: await (stream ? messages.stream(body).finalMessage() : messages.create(body)) };
  } catch (error) {
    return { raised: error.constructor.name, type: error.error?.error?.type ?? null };
  }
}

(async () => {
  const results = [];
  for (const [url, body] of JSON.parse(require("fs").readFileSync(0))) results.push(await call(url, body));
  console.log(JSON.stringify(results));
})();
