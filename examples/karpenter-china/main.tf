# The apply succeeds, and no node ever starts: see iam:PassedToService in the module.

variable "region" {
  default = "cn-north-1"
}

provider "aws" {
  region = var.region
}

module "karpenter" {
  source       = "./karpenter"
  cluster_name = "demo"
}

output "controller_policy" {
  value = module.karpenter.controller_policy
}
