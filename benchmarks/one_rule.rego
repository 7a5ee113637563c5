package main

# What cn-passed-to-service checks, in its simplest form.
deny contains message if {
	some resource in input.resource_changes
	resource.type == "aws_iam_policy"
	some statement in json.unmarshal(resource.change.after.policy).Statement
	statement.Condition.StringEquals["iam:PassedToService"] == "ec2.amazonaws.com"
	message := sprintf("%s names one domain", [resource.address])
}
