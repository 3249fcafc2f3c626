"""The interface of a guard, and the guards that ship."""
