id: role-path-stripped
order: 90
severity: error
summary: Outside aws-auth, a role's ARN needs its path.
judge: role_path
cause: >-
  Code that was written for aws-auth strips the path from a role's ARN, or builds the ARN from the role's name. Access
  entries and trust policies look the role up by its whole ARN, and do not find it.
example: |
  principal_arn = "arn:aws:iam::${local.account}:role/${aws_iam_role.deploy.name}"
remedy: >-
  Restore the path from the role of the same partition, account and name in the plan or state, by reference where the
  role is in scope. If two roles match, or an SSO role's path is not in the plan, there is no fix.
errors:
  - "The specified principalArn is invalid: invalid principal"
  - 'Invalid principal in policy: "AWS":"arn:*:role/'
  - The specified principalArn could not be found
evidence:
  - strength: rejected
    claim: EKS refuses an access entry, and IAM a trust policy, for a role ARN without its path.
    sources: [terraform-aws-modules/terraform-aws-eks#2969, serverless/serverless#13652]
  - strength: inferred
    claim: A policy association must name an entry that exists, so it changes together with the entry.
  - strength: inferred
    claim: No report shows a pod identity association failing without the path, so there the finding is a warning.
checks:
  - resources: [aws_eks_access_entry, aws_eks_access_policy_association]
    attribute: principal_arn
    when: {matches: ':role/'}
    message: "{value} has lost the role's path, so EKS does not find the role."
  - resources: [aws_eks_pod_identity_association]
    attribute: role_arn
    when: {matches: ':role/'}
    severity: warning
    message: "{value} has lost the role's path, so it is not the role's real ARN."
  - policies: [trust]
    elements: [Principal.AWS]
    when: {matches: ':role/'}
    message: "{value} has lost the role's path, so IAM rejects it as a principal."
