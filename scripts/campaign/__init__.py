"""The tools that record, check and picture the shipped levels. See docs/level-scripts.md."""
