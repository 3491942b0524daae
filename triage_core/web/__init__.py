"""The HTTP API, OpenEnv adapter, Gradio API and UI, on one port."""
