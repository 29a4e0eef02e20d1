using System;
using Feelbench.Interop;
using UnityEngine;
using UnityEngine.Animations;
using UnityEngine.Playables;

namespace Feelbench
{
    /// <summary>Plays the clips of character.glb as Feelbench does. Put it on the model, below the character.</summary>
    [RequireComponent(typeof(Animator))]
    public sealed class FeelAnimator : MonoBehaviour
    {
        [Serializable]
        public sealed class Role
        {
            public string name;
            public double seconds, speed, cycle, height;
            public bool loops;
        }

        [Serializable]
        public sealed class Description { public Role[] roles; }

        [Tooltip("character.json")]
        public TextAsset description;
        [Tooltip("Those of character.glb. Each is named for its role.")]
        public AnimationClip[] clips = { };

        FeelCharacter character;
        Role[] roles;
        int[] numbers;
        PlayableGraph graph;
        AnimationMixerPlayable mixer;

        void OnEnable()
        {
            character = GetComponentInParent<FeelCharacter>();
            roles = Array.FindAll(JsonUtility.FromJson<Description>(description.text).roles,
                role => ClipOf(role) != null && Array.IndexOf(Kernel.Roles, role.name) >= 0);
            numbers = Array.ConvertAll(roles, role => Array.IndexOf(Kernel.Roles, role.name));
            graph = PlayableGraph.Create(name);
            graph.SetTimeUpdateMode(DirectorUpdateMode.Manual);
            mixer = AnimationMixerPlayable.Create(graph, roles.Length);
            for (int input = 0; input < roles.Length; input++)
                graph.Connect(AnimationClipPlayable.Create(graph, ClipOf(roles[input])), 0, mixer, input);
            AnimationPlayableOutput.Create(graph, name, GetComponent<Animator>()).SetSourcePlayable(mixer);
        }

        void OnDisable()
        {
            if (graph.IsValid()) graph.Destroy();
        }

        void Update()
        {
            // Gaits with a cycle share one phase, so that the feet agree while they blend.
            double phase = 0, tall = 1;
            for (int input = 0; input < roles.Length; input++)
                if (roles[input].cycle > 0) phase += Played(input) / roles[input].cycle;
            for (int input = 0; input < roles.Length; input++)
            {
                Role role = roles[input];
                double weight = character.ClipOf(numbers[input]).Weight;
                double time = role.cycle > 0 ? phase * role.cycle : Played(input);
                mixer.GetInput(input).SetTime(role.loops ? time % role.seconds : Math.Min(time, role.seconds));
                mixer.SetInputWeight(input, (float)weight);
                tall *= 1 - weight * (1 - role.height);
            }
            character.ModelHeight = (float)tall;
            graph.Evaluate();
        }

        AnimationClip ClipOf(Role role) => Array.Find(clips, clip => clip != null && clip.name == role.name);

        double Played(int input)
        {
            Clip clip = character.ClipOf(numbers[input]);
            return clip.Seconds + clip.Metres / roles[input].speed;
        }
    }
}
