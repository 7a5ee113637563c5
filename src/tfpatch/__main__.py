from tfpatch.cli.main import main

main()
