"""What each release promised. A folder named after its commit holds its surface and its files."""
