"""The process that listens: routes, guards and queues. It stores nothing, and computes nothing."""

from optimizer.web.server._listening import serve

__all__ = ["serve"]
