using System.IO;
using UnrealBuildTool;

public class Feelbench : ModuleRules
{
    public Feelbench(ReadOnlyTargetRules Target) : base(Target)
    {
        PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "PhysicsCore" });

        // Each file in Private/Kernel is one folder of the kernel. They must not see Unreal's macros, or each other.
        PCHUsage = PCHUsageMode.NoPCHs;
        bUseUnity = false;
        CppStandard = CppStandardVersion.Cpp20;
        // Fast maths would give other results than Feelbench's, and would let a NaN through its checks. Before 5.5,
        // the pragmas in the kernel's files see to that alone.
#if UE_5_5_OR_LATER
        FPSemantics = FPSemanticsMode.Precise;
#endif

        string Kernel = Path.Combine(PluginDirectory, "ThirdParty");
        PublicIncludePaths.Add(Path.Combine(Kernel, "core", "kernel", "api"));
        PrivateIncludePaths.Add(Kernel);
        PublicSystemIncludePaths.Add(Path.Combine(Kernel, "third_party"));
    }
}
