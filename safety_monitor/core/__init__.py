"""The shared vocabulary: types, taxonomy, errors and limits."""
