ollama_version=0.24.0
ollama=$root/ollama-$ollama_version

install_ollama() {
  micromamba create -qy -p "$1" --override-channels -c conda-forge "ollama=$ollama_version=cpu*"
}

# start_ollama PORT
start_ollama() {
  once "$ollama" install_ollama
  # On a CPU, flash attention doubles the time that a long prompt takes.
  start "$1" /api/version OLLAMA_HOST="127.0.0.1:$1" OLLAMA_NO_CLOUD=1 OLLAMA_KEEP_ALIVE=-1 \
    OLLAMA_FLASH_ATTENTION=0 "$ollama/bin/ollama" serve
}

# ollama_cli PORT ARGUMENT...: its progress bars go to the log.
ollama_cli() {
  "${clean[@]}" OLLAMA_HOST="127.0.0.1:$1" "$ollama/bin/ollama" "${@:2}" 2>"$root/$1.cli.log" ||
    { tail -n 1 "$root/$1.cli.log" >&2 && false; }
}

# start_ollama_model PORT
start_ollama_model() {
  once "$model" install_model
  start_ollama "$1"
  cat >"$home/Modelfile" <<END
FROM $gguf
TEMPLATE """$(<"$config/chat.gotmpl")"""
PARAMETER num_ctx 8192
PARAMETER num_thread $threads
PARAMETER temperature 0
# No penalty: tool calls, counting and dictation all need to repeat tokens.
PARAMETER repeat_penalty 1
END
  ollama_cli "$1" create smollm2 -f "$home/Modelfile"
}

serve_ollama() {
  start_ollama_model 18420
  export SERVER_URL=http://127.0.0.1:18420 SERVER_MODEL=smollm2 SERVER_LABEL="Ollama $ollama_version"
}
