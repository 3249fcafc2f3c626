"""The gate's ends of the topics, actions and services that it guards."""
