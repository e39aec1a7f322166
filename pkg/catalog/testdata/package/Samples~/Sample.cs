[AiToolType] class Sample { [AiTool("decoy-sample")] void Run() { } }
