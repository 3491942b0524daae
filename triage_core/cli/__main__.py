from triage_core.cli import main

raise SystemExit(main())
