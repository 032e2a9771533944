"""Whisper base as Home Assistant runs it: in CTranslate2's format, with 8-bit weights.

CTranslate2's own converter needs PyTorch, which is gigabytes, so its model spec is filled from the weights here.
"""

import json
import shutil
from pathlib import Path

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def fill(spec: WhisperSpec, weights: dict[str, np.ndarray]) -> None:
    def linear(layer: object, *names: str) -> None:
        matrices = [weights[f"{name}.weight"] for name in names]
        layer.weight = np.concatenate(matrices)
        # The key projections have no bias.
        zeros = np.zeros(len(matrices[0]), np.float32)
        layer.bias = np.concatenate([weights.get(f"{name}.bias", zeros) for name in names])

    def norm(layer: object, name: str) -> None:
        layer.gamma, layer.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(layer: object, name: str, *groups: str) -> None:
        for projection, group in zip(layer.linear, [*groups, "out"], strict=True):
            linear(projection, *(f"{name}.{part}_proj" for part in group.split()))
        norm(layer.layer_norm, f"{name}_layer_norm")

    for half, prefix in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        half.position_encodings.encodings = weights[f"{prefix}.embed_positions.weight"]
        norm(half.layer_norm, f"{prefix}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{prefix}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if half is spec.decoder:
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]


def convert(folder: Path) -> None:
    """Writes the model into a folder that faster-whisper can load."""
    source = Path(snapshot_download("openai/whisper-base", allow_patterns=["*.json", "*.safetensors"]))
    config = json.loads((source / "config.json").read_text())
    generation = json.loads((source / "generation_config.json").read_text())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    fill(spec, load_file(source / "model.safetensors"))
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(number) for number in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    shutil.copy(source / "tokenizer.json", folder)
