serve_litellm_gateway() {
  start_litellm 18440 "$config/litellm-gateway.yaml"
  export SERVER_URL=http://127.0.0.1:18440 SERVER_MODEL=mock SERVER_LABEL="LiteLLM $litellm_version"
  export UPSTREAM_PORT=18441
}
