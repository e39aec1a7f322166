[AiToolType] class Runner { [AiTool("tests-run", Title = "Tests / Run", Description = "The oldest form.")] void Run() { } }
