"""The tools that record, check and picture the shipped levels. See docs/recipes.md."""
