#nullable enable
using System.ComponentModel;
using Game.Runtime;
using P = Game.Runtime.Paths;
using static Game.Runtime.Paths;

namespace Game.Editor
{
    #region It's the "tools
    public partial class Tool_Level
    {
        [AiTool
        (
            LoadId,
            Title = "Level / Load",
            ReadOnlyHint = true,
            IdempotentHint = false
        )]
        [AiSkillDescription("Not the description.")]
        [Description(Load.Description + " From '" + Paths.Levels + "', \"quoted\",\n" + // a comment
            /* another */ nameof(Unknown.Thing<int>.Member) + " \u00e9\x41 游戏 \ud83c\udfae " + P.Root + Root + Inherited)]
        public static async Task<(int, string)> LoadLevel<T>
        (
            [Description("The " + nameof(path) + ".")] string? path,
            [JsonStringOrObject, Description(@"Two ""lines""
in C:\here")]
            List<List<Patch>?>? patches = null,
            Dictionary<string, int> @params = default,
            int depth = -1,
            int mask = 1 << Shift,
            Modes.Open mode = Modes.Open.Single,
            [RequestID] string? requestId = null
        ) where T : class, new()
        {
            var text = $"{(depth > 0 ? "}" : $"{path:a'b}")} {{ {new { depth }}" + $@"{path}\"" {{";
            var decoy = @"
[AiTool(""decoy-verbatim"")]
public void Decoy() { }";
            // [AiTool("decoy-comment")]
            return default;
        }

        [McpPluginToolAttribute("Level_Save", "Save the level", Enabled = !Risky, DestructiveHint = (Risky))]
        [return: Description("Not the description.")]
        [System.ComponentModel.Description(Tool_Level.Save.Description)]
        private (bool saved, string path) SaveLevel(params string[] names) => (true, "");

        [AiTool(title: "Method C# / Call", name: $"method-{Inherited}"), Description($$"""
            Raw "text" with {braces}
              and {{LoadId}}.
            """)]
        void Modern() { }

        [AiTool("ping", ToolType = McpToolType.System)]
        void Ping() { }

        [AiPrompt(Name = "not-a-tool")]
        string Prompt() => "";

#if UNITY_6000_5_OR_NEWER
        [AiTool("level-twin")] void Twin(int id) {
#else
        [AiTool("level-twin")] void Twin(int id) {
#endif
        }
#if false
        It isn't "C# {
        [AiTool("decoy-disabled")] void Disabled() { }
#elif !UNITY_EDITOR
        [AiTool("decoy-player")] void Player() { }
#endif
    }
    #endregion
}
