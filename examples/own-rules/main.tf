# The module has no input for the queue's retention. The rule under rules/ changes it all the same.

provider "aws" {
  region = "eu-west-1"
}

module "jobs" {
  source = "./queue"
  name   = "jobs"
}
