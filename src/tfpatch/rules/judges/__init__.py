"""The Python half of rules that relate one value to others. A rule file names its module as `judge`."""
