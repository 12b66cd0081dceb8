"""Reads the real program through AT-SPI, as a screen reader does.

Usage: dbus-run-session screen_reader_test.py PROGRAM [PAGE]...
"""
import json
import os
import subprocess
import sys
import tempfile
import time

import pyatspi

program, *pages = sys.argv[1:]


def below(node):
    for child in filter(None, node):
        yield child
        yield from below(child)


def printed(*arguments):
    return json.loads(subprocess.check_output([program, *arguments]))


def check(page, settings):
    ids = [each["id"] for each in printed("figure", "--list") if str(each["chapter"]) == page]
    wanted = {printed("figure", each)["description"] for each in ids}
    environment = dict(os.environ, XDG_CONFIG_HOME=settings, LC_ALL="C.UTF-8",
                       QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
    desktop = pyatspi.Registry.getDesktop(0)
    list(desktop)  # This starts the bus, which must be there before the program is.
    with subprocess.Popen([program, "--page", page], env=environment) as running:
        try:
            for _ in range(60):
                time.sleep(1)
                desktop.clearCache()
                nodes = list(below(desktop))
                if wanted <= {node.description for node in nodes}:
                    break
            else:
                sys.exit(f"Chapter {page} never said: {wanted}")
            controls = [n for n in nodes if n.getState().contains(pyatspi.STATE_FOCUSABLE)]
            nameless = [(n.getRoleName(), n.parent.name) for n in controls if not n.name]
            assert controls and not nameless, nameless
            print(page, *wanted, sep="\n  ")
        finally:
            running.terminate()


with tempfile.TemporaryDirectory() as folder:
    for each in pages:
        check(each, folder)
