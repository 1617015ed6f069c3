router_version=2.0.0
router=$root/claude-code-router-$router_version

install_router() {
  npm install --prefix "$1" --ignore-scripts --no-audit --no-fund --no-package-lock \
    "@musistudio/claude-code-router@$router_version"
}

serve_claude_code_router() {
  once "$router" install_router
  # The config must be there first: without one it listens on every interface.
  install -D "$config/claude-code-router.json" "$home/.claude-code-router/config.json"
  # Its Google client library would otherwise look for a cloud metadata server.
  start 18450 /health METADATA_SERVER_DETECTION=none node "$router/node_modules/.bin/ccr" start
  export SERVER_URL=http://127.0.0.1:18450 SERVER_MODEL=mock SERVER_LABEL="claude-code-router $router_version"
  export UPSTREAM_PORT=18451
}
