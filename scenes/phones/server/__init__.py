"""The phones' server. It runs in a process of its own, and knows no more than the seats' views."""
