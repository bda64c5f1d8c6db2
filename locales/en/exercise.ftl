### The exercises: questions, and feedback that names the misconception behind a wrong answer.
