"""Each release's database and Python code, against which every later release is tested."""
