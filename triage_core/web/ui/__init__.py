"""The Gradio page: one module for each tab."""
