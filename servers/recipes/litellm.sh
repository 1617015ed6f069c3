litellm_version=1.108.22
litellm=$root/litellm-$litellm_version

install_litellm() {
  python3 -m venv "$1"
  "$1/bin/pip" install -q "litellm[proxy]==$litellm_version"
}

# start_litellm PORT CONFIG
start_litellm() {
  once "$litellm" install_litellm
  export WIRECHECK_API_KEY=sk-wirecheck-loopback-only
  # Without the LOCAL settings it fetches these files as it starts.
  start "$1" /health/liveliness LITELLM_MASTER_KEY="$WIRECHECK_API_KEY" \
    LITELLM_LOCAL_{MODEL_COST_MAP,ANTHROPIC_BETA_HEADERS,AUTOROUTER_PRESETS,BLOG_POSTS}=True \
    LITELLM_LOCAL_POLICY_TEMPLATES=true LITELLM_TELEMETRY_DISABLED=true \
    LITELLM_MODE=PRODUCTION HF_HUB_OFFLINE=1 \
    "$litellm/bin/litellm" --host 127.0.0.1 --port "$1" --config "$2"
}

serve_litellm() {
  start_ollama_model 18431
  start_litellm 18430 "$config/litellm.yaml"
  export SERVER_URL=http://127.0.0.1:18430 SERVER_MODEL=smollm2
  export SERVER_LABEL="LiteLLM $litellm_version over Ollama $ollama_version"
}
