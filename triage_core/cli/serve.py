"""`triage serve`."""

from argparse import Namespace

from triage_core.errors import TriageError
from triage_core.settings import is_loopback, listening_address


def run(options: Namespace) -> int:
    host, port = listening_address(options.host, options.port)
    if options.pack and not is_loopback(host):
        raise TriageError(f"A pack is private, so it is served on loopback only, not on {host}. Unset HOST and --host.")
    if options.handbook and not options.pack:
        raise TriageError("The shipped mail's keys follow the shipped handbook. Use --handbook with --pack.")
    from triage_core.web.server import create_app, serve

    serve(create_app(options.pack, options.handbook), host, port)
    return 0
