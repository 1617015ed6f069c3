// Filters the findings, and builds each one when it is opened. The data only ever becomes text nodes.

const PAGE = 20; // findings added to a rule's list at a time
const NEARBY = 40; // events listed on each side of the offending one
const LANES = 12; // blocks drawn in a timeline

const data = JSON.parse(document.getElementById("data").textContent);
const search = document.getElementById("search");
const subjectChip = document.getElementById("subject");

function element(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children.flat(Infinity).filter((child) => child));
  return node;
}

function button(label, onclick) {
  return Object.assign(element("button", label), { onclick });
}

function lazyDetails(spec, summary, build, open = false) {
  const details = element(spec, element("summary", summary));
  const fill = () => details.append(element("div.content", build()));
  if (open) fill();
  else details.addEventListener("toggle", fill, { once: true });
  return Object.assign(details, { open });
}

// One finding

function findingView(finding, open) {
  const summary = [element("code", finding.place), element("span.gist", finding.gist)];
  return lazyDetails("details.finding", summary, () => evidence(finding), open);
}

function evidence(finding) {
  const exchange = data.exchanges[finding.exchange];
  const facts = finding.facts.map(([label, value]) => [element("dt", label), element(`dd.${label}`, value)]);
  return [
    element("dl.facts", facts),
    finding.diff.length && diffView(finding.diff),
    exchange && exchangeView(exchange, finding.event),
    commandView("Repeat with wirecheck", finding.repeat),
    exchange?.curl && commandView("Repeat with curl", exchange.curl),
  ];
}

function diffView(lines) {
  const row = (tag, cells) => element("tr", cells.map((text) => element(tag, text)));
  return element("table.diff", row("th", ["at", "plain", "streamed"]), lines.map((line) => row("td", line)));
}

function commandView(title, command) {
  const text = element("pre", command);
  const copy = button("Copy", async () => {
    getSelection().selectAllChildren(text); // where the clipboard is refused, Ctrl+C is all that is left to do
    await navigator.clipboard.writeText(command);
    copy.textContent = "Copied";
  });
  return element("section.panel.command", element("h4", title, copy), text);
}

// An exchange

function exchangeView({ request, response, backend }, offending) {
  if (!backend.length) {
    return element("div.sides", panel("Request", request), panel("Response", response, offending));
  }
  const calls = (title, part) => element("div", backend.map((call) => panel(title, call[part])));
  return [
    element("div.sides", panel("The client sent", request), calls("The backend got", "request")),
    element("div.sides", panel("The client got", response, offending), calls("The backend sent", "response")),
  ];
}

function panel(title, message, offending) {
  if (!message) return null;
  const { start, headers, body, events, remark } = message;
  return element(
    "section.panel",
    element("h4", title, element("code", start)),
    headers.length && lazyDetails("details.headers", "Headers", () => element("pre", headers.join("\n"))),
    events?.length ? [timeline(events, offending), eventList(events, offending)] : element("pre", body),
    remark && element("p.remark", remark),
  );
}

// A lane for each block, from its first event to its last. Time would not do as the axis: a whole
// stream often arrives in one read.
function timeline(events, offending) {
  const blocks = new Map();
  events.forEach(({ block, name, gist }, at) => {
    if (block === null) return;
    if (!blocks.has(block)) blocks.set(block, { first: at, kind: name === "content_block_start" ? gist : "" });
    blocks.get(block).last = at;
  });
  const span = (spec, first, last) => {
    const node = element(spec);
    node.style.left = `${(100 * first) / events.length}%`;
    node.style.width = `${(100 * (last - first + 1)) / events.length}%`;
    return node;
  };
  const marker = () => events[offending - 1] && span("i.offending", offending - 1, offending - 1);
  const lane = (label, bar) => [element("span", label), element("div.lane", bar, marker())];
  const lanes = [...blocks].slice(0, LANES);
  return element(
    "div.timeline",
    lane("message", span("i", 0, events.length - 1)),
    lanes.map(([block, { first, last, kind }]) => lane(`${block} ${kind}`, span(`i.${hue(block)}`, first, last))),
  );
}

function hue(block) {
  return block === null ? "outside" : `hue${Math.abs(block) % 3}`;
}

function eventList(events, offending) {
  const list = element("div.events");
  const show = (from, to) => {
    const all = () => button(`Show all ${events.length} events`, () => show(0, events.length));
    const rows = events.slice(from, to).map((event, at) => eventView(event, from + at + 1, offending));
    list.replaceChildren(element("div", from > 0 && all(), element("div", rows), to < events.length && all()));
    requestAnimationFrame(() => {
      const marked = list.querySelector(".offending");
      if (marked) list.scrollTop = marked.offsetTop - list.clientHeight / 2;
    });
  };
  const centre = Math.min(offending ?? 0, events.length);
  show(Math.max(0, centre - NEARBY), centre + NEARBY);
  return list;
}

function eventView({ name, block, gist, ms, bytes }, number, offending) {
  const marked = number === offending;
  const summary = [
    element("span.number", `${number}`),
    element("span", name),
    element("span.gist", gist),
    ms !== null && element("span.time", `${ms} ms`),
  ];
  const spec = `details.event.${hue(block)}${marked ? ".offending" : ""}`;
  return lazyDetails(spec, summary, () => element("pre", bytes.replace(/\n+$/, "")), marked);
}

// The rules and their filters

const folds = [...document.querySelectorAll(".fold")].map((node, at) => {
  const heading = node.querySelector("summary").textContent;
  const findings = data.folds[at];
  for (const finding of findings) {
    finding.words = [heading, finding.place, finding.facts, finding.diff].join(" ").toLowerCase();
  }
  return { node, findings, matches: findings, list: node.querySelector(".list") };
});

function fillList({ node, matches, list }) {
  if (!node.open || list.firstChild) return;
  const addPage = (from) => {
    const rest = matches.length - from - PAGE;
    list.append(...matches.slice(from, from + PAGE).map((finding, at) => findingView(finding, from + at === 0)));
    if (rest <= 0) return;
    const more = button(`Show more (${rest} left)`, () => {
      more.remove();
      addPage(from + PAGE);
    });
    list.append(more);
  };
  addPage(0);
}

function applyFilters() {
  const words = search.value.toLowerCase().split(/\s+/);
  const subject = subjectChip.textContent;
  const wanted = new Set([...document.querySelectorAll(".filters :checked")].map((box) => box.value));
  const matching = (finding) =>
    (!subject || finding.subject === subject) && words.every((word) => finding.words.includes(word));
  for (const fold of folds) {
    const { level, known } = fold.node.dataset;
    const isWanted = wanted.has(level) && (known === undefined || wanted.has("known"));
    fold.matches = isWanted ? fold.findings.filter(matching) : [];
    fold.node.hidden = !fold.matches.length;
    fold.list.replaceChildren();
    fillList(fold);
  }
  const total = (part) => folds.reduce((sum, fold) => sum + fold[part].length, 0);
  document.getElementById("shown").value = `${total("matches")} of ${total("findings")}`;
}

function chooseSubject(subject) {
  subjectChip.textContent = subject;
  subjectChip.hidden = !subject;
  applyFilters();
  document.getElementById("findings").scrollIntoView();
}

for (const fold of folds) fold.node.addEventListener("toggle", () => fillList(fold));
for (const link of document.querySelectorAll("[data-subject]")) {
  link.onclick = () => chooseSubject(link.dataset.subject);
}
subjectChip.onclick = () => chooseSubject("");
document.querySelector(".filters").addEventListener("input", applyFilters);
document.querySelector(".fold:target")?.setAttribute("open", "");
applyFilters();
