# Each target starts a pinned gateway on loopback, and gates it on its baseline.
# More options go in GATEWAY_FLAGS, such as --update-baseline.

.PHONY: gateway-litellm gateway-claude-code-router

gate_gateway = servers/with-server $(1) sh -c 'wirecheck gateway "$$SERVER_URL" --model "$$SERVER_MODEL" \
	--upstream-port "$$UPSTREAM_PORT" --label "$$SERVER_LABEL" --baseline servers/baselines/$(1).json $(GATEWAY_FLAGS)'

gateway-litellm: $(INSTALLED)
	$(call gate_gateway,litellm-gateway)

gateway-claude-code-router: $(INSTALLED)
	$(call gate_gateway,claude-code-router)
