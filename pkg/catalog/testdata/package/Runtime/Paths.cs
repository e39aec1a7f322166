namespace Game.Runtime;

public static class Paths
{
    public const string Root = "Assets", Levels = Root + "/Levels";
}

public class ToolBase
{
    protected const string Inherited = "inherited";
}
