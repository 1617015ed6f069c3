llama_build=9222
llama=$root/llama.cpp-$llama_build

install_llama_cpp() {
  micromamba create -qy -p "$1" --override-channels -c conda-forge "llama.cpp=$llama_build=cpu*"
}

serve_llama_cpp() {
  once "$llama" install_llama_cpp
  once "$model" install_model
  # This build has no AVX, so the default f16 cache is very slow.
  start 18410 /health OMP_NUM_THREADS="$threads" MKL_NUM_THREADS="$threads" \
    "$llama/bin/llama-server" --host 127.0.0.1 --port 18410 --offline --no-ui \
    --model "$gguf" --alias smollm2 --chat-template-file "$config/chat.jinja" \
    --ctx-size 8192 --parallel 1 --threads "$threads" --cache-ram 2048 \
    --flash-attn off --cache-type-k q8_0 --cache-type-v f32 --temp 0
  export SERVER_URL=http://127.0.0.1:18410 SERVER_MODEL=smollm2 SERVER_LABEL="llama.cpp b$llama_build"
}
