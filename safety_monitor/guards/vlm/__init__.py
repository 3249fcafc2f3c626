"""The vlm guard: a vision-language model judges the pair."""
