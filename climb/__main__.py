from climb.cli import main

raise SystemExit(main())
