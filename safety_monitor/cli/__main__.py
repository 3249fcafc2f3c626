import sys

from safety_monitor.cli.main import main

sys.exit(main())
