# A server-side workflow. tfpatch has to be on the server's PATH.
# --frozen keeps a plan from holding an IAM change that is not in git.
workflows:
  tfpatch:
    plan:
      steps:
        - env:
            name: TFPATCH_BINARY
            command: echo "terraform${ATLANTIS_TERRAFORM_VERSION}"
        - run: tfpatch init --frozen -input=false -no-color
        - run: tfpatch workspace select -or-create "$WORKSPACE"
        - run: tfpatch plan --frozen -no-color -out "$PLANFILE"
    apply:
      steps:
        - env:
            name: TFPATCH_BINARY
            command: echo "terraform${ATLANTIS_TERRAFORM_VERSION}"
        - run: tfpatch apply -no-color "$PLANFILE"
