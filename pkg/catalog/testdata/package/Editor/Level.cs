namespace Game.Editor
{
    [AiToolType]
    public partial class Tool_Level : Runtime.ToolBase
    {
        public const string LoadId = "level-load";
        const bool Risky = true;

        static class Load { public const string Description = "Loads a level."; }
        static class Save { public const string Description = "Saves a level."; }

        public int Count { get; } = new[] { 1, 2 }.Length;
        char quote = '"', brace = '}', tick = '\'';
    }
}
