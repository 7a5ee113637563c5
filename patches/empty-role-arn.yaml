id: empty-role-arn
order: 70
severity: error
summary: An empty string stands where AWS wants an ARN.
judge: empty_arn
cause: >-
  An optional variable that defaults to "" ends up among a policy's resources or principals, or in an argument that
  needs an ARN. The provider lets it through, and AWS rejects it.
example: |
  resources = [aws_iam_role.node.arn, var.optional_role_arn]
remedy: >-
  Drop it where other values remain. That is unsafe when the same update takes a live value away. Under Deny,
  NotResource or NotPrincipal, and where nothing would remain, give the variable a value. Never write "*" for it.
errors:
  - Resource must be in ARN format or "*"
  - Policy statement must contain resources
  - The passed in policy has a statement with no principals
  - Policy contains a statement with one or more invalid principals
  - 'Invalid principal in policy: "AWS":""'
  - "MalformedPolicy: Invalid principal in policy"
evidence:
  - strength: rejected
    claim: IAM refuses an empty Resource.
    sources: [cattle-ops/terraform-aws-gitlab-runner#1257]
  - strength: rejected
    claim: An emptied list of resources or principals fails too.
    sources: [terraform-aws-modules/terraform-aws-iam#603, terraform-aws-modules/terraform-aws-iam#47]
  - strength: inferred
    claim: An empty principal fails as other bad principals do, and an empty argument breaks the API's constraints.
checks:
  - policies: [identity, trust, resource]
    elements: [Resource, NotResource, Principal.AWS, Principal.Federated, NotPrincipal.AWS, NotPrincipal.Federated]
    when: {equals: [""]}
    rewrite: {drop: true}
    message: "{place} holds an empty string, and AWS rejects the policy."
  - policies: [identity]
    elements: [Resource, NotResource]
    when: {matches: '^[/:]'}
    note: An empty variable may have stood at its start. Leave the value out when the variable is empty.
    message: "{place} holds {value}, which is no ARN, and AWS rejects the policy."
  - &argument
    resources: [aws_lambda_function]
    attribute: role
    when: {equals: [""]}
    note: The right ARN is not in the plan.
    message: "{place} is an empty string, where AWS needs an ARN."
  - {<<: *argument, resources: [aws_sfn_state_machine], attribute: role_arn}
  - {<<: *argument, resources: [aws_eks_access_entry], attribute: principal_arn}
  - {<<: *argument, resources: [aws_iam_role_policy_attachment], attribute: policy_arn}
