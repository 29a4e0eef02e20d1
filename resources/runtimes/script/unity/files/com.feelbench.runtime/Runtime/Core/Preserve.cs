using System;

// A preset is read by reflection, so code stripping must keep every type's constructor.
[assembly: Feelbench.Preserve]

namespace Feelbench
{
    /// <summary>Unity's linker knows any attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Assembly)]
    sealed class PreserveAttribute : Attribute { }
}
