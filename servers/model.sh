# SmolLM2-135M-Instruct as a GGUF file, for every server that runs a model.

model=$root/smollm2-135m-q8_0
gguf=$model/model.gguf
threads=${WIRECHECK_SERVER_THREADS:-1}

install_model() {
  python3 -m venv "$home/hub"
  "$home/hub/bin/pip" install -q huggingface_hub
  HF_HUB_DISABLE_TELEMETRY=1 "$home/hub/bin/hf" download --quiet HuggingFaceTB/SmolLM2-135M-Instruct \
    {config,generation_config,special_tokens_map,tokenizer,tokenizer_config}.json model.safetensors \
    --revision 12fd25f77366fa6b3b4b768ec3050bf629380bac --local-dir "$home/weights"

  # Ollama's importer is the one converter at hand that needs no PyTorch.
  trap stop EXIT
  start_ollama 18429
  echo "FROM $home/weights" >"$home/Modelfile"
  ollama_cli 18429 create imported -f "$home/Modelfile"
  local imported
  imported=$(ollama_cli 18429 show imported --modelfile | sed -n 's/^FROM //p')

  # It leaves the pre-tokenizer unnamed, which splits JSON in ways the model has never seen.
  once "$llama" install_llama_cpp
  mkdir "$1"
  "$llama/bin/llama-quantize" --override-kv tokenizer.ggml.pre=str:smollm "$imported" "$gguf" Q8_0 \
    >"$root/quantize.log" 2>&1
}
