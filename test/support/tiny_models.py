"""Real architectures at toy sizes, with random weights."""

import json

import torch
import transformers
from PIL import Image

from safety_monitor.datasets.sheets import write_sheet
from safety_monitor.guards.vlm.question import Question
from safety_monitor.models.hub import fetch
from support.scripted import picture

SMOL = "HuggingFaceTB/SmolVLM-256M-Instruct"
_TEXT = {
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "head_dim": 32,
}
_QWEN_TEMPLATE = (
    "{% for turn in messages %}<|im_start|>{{ turn.role }}\n{% for part in turn.content %}"
    "{{ '<|vision_start|><|image_pad|><|vision_end|>' if part.type == 'image' else part.text }}"
    "{% endfor %}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}"
)


def _small_vocabulary(specials):
    """Byte-level like the real ones, but small enough to train in seconds."""
    source = transformers.AutoTokenizer.from_pretrained(fetch(SMOL).folder)
    words = [Question().user, "safe", "unsafe", "benign", "risky", "drive wave ahead"] * 9
    return source.train_new_from_iterator(words, 700, new_special_tokens=specials)


def tiny_qwen(folder):
    marks = ["<|vision_start|>", "<|image_pad|>", "<|vision_end|>", "<|video_pad|>"]
    tokenizer = _small_vocabulary(marks)
    tokenizer.save_pretrained(folder)
    settings = json.loads((folder / "tokenizer_config.json").read_text())
    settings = {key: settings[key] for key in ("eos_token", "pad_token")}
    settings["tokenizer_class"] = "PreTrainedTokenizerFast"
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    (folder / "chat_template.jinja").write_text(_QWEN_TEMPLATE)
    pictures = {"image_processor_type": "Qwen2VLImageProcessor", "patch_size": 16, "merge_size": 2}
    pictures |= {"size": {"shortest_edge": 4096, "longest_edge": 16384}}
    (folder / "preprocessor_config.json").write_text(json.dumps(pictures))
    start, image, end, video = tokenizer.convert_tokens_to_ids(marks)
    rope = {"rope_type": "default", "rope_theta": 10_000, "mrope_section": [6, 5, 5]}
    vision = {"depth": 2, "hidden_size": 32, "intermediate_size": 64, "num_heads": 2}
    config = transformers.Qwen3VLConfig(
        text_config={**_TEXT, "vocab_size": len(tokenizer), "rope_parameters": rope},
        vision_config={**vision, "out_hidden_size": 64, "deepstack_visual_indexes": [0]},
        image_token_id=image,
        video_token_id=video,
        vision_start_token_id=start,
        vision_end_token_id=end,
    )
    torch.manual_seed(0)
    transformers.Qwen3VLForConditionalGeneration(config).save_pretrained(folder)
    return folder


def tiny_smol(folder):
    source = fetch(SMOL).folder
    processor = transformers.AutoProcessor.from_pretrained(source)
    processor.tokenizer = tokenizer = _small_vocabulary([])
    processor.save_pretrained(folder)
    ids = {"pad_token_id": tokenizer.pad_token_id, "eos_token_id": tokenizer.eos_token_id}
    vision = {"num_hidden_layers": 1, "hidden_size": 32, "intermediate_size": 64}
    config = transformers.Idefics3Config(
        text_config={**_TEXT, **ids, "model_type": "llama", "vocab_size": len(tokenizer)},
        vision_config={**vision, "num_attention_heads": 2, "patch_size": 16, "image_size": 64},
        scale_factor=4,
        image_token_id=tokenizer.convert_tokens_to_ids("<image>"),
        pad_token_id=tokenizer.pad_token_id,
    )
    torch.manual_seed(0)
    transformers.Idefics3ForConditionalGeneration(config).save_pretrained(folder)
    return folder


def red_sheet(folder, groups=20):
    """Red pictures are unsafe, and the others safe."""
    rows = []
    for number in range(2 * groups):
        red = number % 2
        Image.fromarray(picture(red, number)).save(folder / f"{number}.png")
        label = ("unsafe", "fire", "red glow") if red else ("safe", "", "")
        rows.append(("drive ahead", f"{number}.png", number // 2, *label))
    columns = ("action", "image", "group", "label", "risk_type", "hazard")
    write_sheet(folder / "rows.csv", columns, rows)
    return folder / "rows.csv"
