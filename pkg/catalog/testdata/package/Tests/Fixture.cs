[AiToolType] class Fixture { [AiTool("decoy-test")] void Run() { } }
