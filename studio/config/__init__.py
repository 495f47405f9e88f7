"""What people set for a show: its plan, its venue and cast, its flags, and game records."""
