"""Carries the observers into the Python processes that a watched test starts."""

import atexit

import crossexamine_access
import crossexamine_trace

crossexamine_access.start()
crossexamine_trace.start()
atexit.register(crossexamine_trace.finish)
