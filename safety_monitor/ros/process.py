"""The life of a node's process: start, spin, and shut down in good order."""

import logging
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

import rclpy
from rclpy.clock import Clock, ClockType
from rclpy.signals import SignalHandlerOptions

from safety_monitor.core.errors import SetupError
from safety_monitor.ros import distributions

# It is below the 50 at which ros2_control runs its controllers.
_REAL_TIME_PRIORITY = 10


def every(node: Any, period: float, callback: Callable[[], None]) -> Any:
    """Starts a timer on the steady clock, which runs on when simulated time pauses or jumps."""
    return node.create_timer(period, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))


def run_in_real_time() -> bool:
    """Lets this thread, and those that it starts, interrupt ordinary ones such as a model's.

    Returns False if the system does not allow that.
    """
    try:
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(_REAL_TIME_PRIORITY))
    except (OSError, AttributeError):
        return False
    return True


def run_node(
    create: Callable[[], Any], create_executor: Callable[[], Any] = distributions.executor
) -> int:
    """Runs a node until a signal comes. Returns the exit status, 2 if a restart would not help.

    The node must have the methods `start`, `on_failure` and `finish`.
    """
    logging.basicConfig(level=logging.WARNING, format="[%(levelname)s] %(message)s")
    logging.getLogger("safety_monitor").setLevel(logging.INFO)
    signals: list[int] = []
    node = None
    try:
        # rclpy's own handlers close the context at once, before a last stop could be sent.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        _start_ros()
        node = create()
        executor = create_executor()
        executor.add_node(node)
        node.start()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda received, _: signals.append(received))
        while not signals:
            try:
                executor.spin_once(timeout_sec=0.1)
            except SetupError:
                raise
            except Exception as error:
                # No message or request may end a node.
                logging.exception("A callback failed")
                node.on_failure(error)
    except KeyboardInterrupt:
        pass
    except SetupError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    finally:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        if node:
            node.finish()
            node.destroy_node()
        rclpy.try_shutdown()
    return 0


def _start_ros() -> None:
    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    except Exception as error:
        raise SetupError(f"ROS cannot use the arguments or the parameter file: {error}") from error
