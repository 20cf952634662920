"""What the reviews of a product say together: complaints, praise, and the answer to a question."""
