"""What each request does, in a worker's process: it calls a job, and words the result for the page.

`_worker` is that process. The server starts it, and imports nothing from here.
"""

__all__: list[str] = []
