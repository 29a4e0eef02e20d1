using System;
using System.Collections.Generic;
using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    /// <summary>
    /// Runs every character, camera and crowd on each fixed step, after your own scripts. One is made when it is first
    /// needed. Add your own to a scene to change its settings.
    /// </summary>
    [DefaultExecutionOrder(1000)]
    public sealed class FeelWorld : MonoBehaviour
    {
        static FeelWorld instance;

        [Tooltip("Turn this off to call Step() yourself, as rollback needs.")]
        public bool autoStep = true;
        [Tooltip("The colliders on these layers are solid.")]
        public LayerMask solidLayers = Physics.DefaultRaycastLayers;
        [Tooltip("Colliders are taken up once this near to a character or an agent. Keep it past the camera.")]
        public float reach = 30;

        internal readonly List<FeelCharacter> Characters = new List<FeelCharacter>();
        internal readonly List<FeelCamera> Cameras = new List<FeelCamera>();
        internal readonly List<FeelCrowd> Crowds = new List<FeelCrowd>();
        Kernel kernel;
        Colliders colliders;

        /// <summary>A tick has ended, and every character has raised its events.</summary>
        public event Action Stepped;

        public static FeelWorld Instance
        {
            get
            {
#if UNITY_2022_3_OR_NEWER
                if (instance == null) instance = FindAnyObjectByType<FeelWorld>();
#else
                if (instance == null) instance = FindObjectOfType<FeelWorld>();
#endif
                if (instance != null) return instance;
                instance = new GameObject("FeelWorld").AddComponent<FeelWorld>();
                DontDestroyOnLoad(instance.gameObject);
                return instance;
            }
        }

        public Kernel Kernel => kernel ?? (kernel = new Kernel());
        /// <summary>How far the picture is from the tick before the last to the last, from 0 to 1.</summary>
        public float Share => Mathf.Clamp01((float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime);

        internal Colliders Colliders => colliders ?? (colliders = new Colliders(Kernel));

        /// <summary>Runs one tick, of 0.001 to 0.1 seconds.</summary>
        public void Step(double seconds)
        {
            foreach (FeelCharacter character in Characters) Gather(new Bounds(character.Position, Vector3.zero));
            foreach (FeelCrowd crowd in Crowds) Gather(crowd.Extent);
            Colliders.Follow(solidLayers);
            Kernel.Check(Native.fb_world_step(Kernel, seconds));
            foreach (FeelCamera camera in Cameras) camera.OfferTargets();
            foreach (FeelCrowd crowd in Crowds.ToArray()) crowd.Step();
            foreach (FeelCharacter character in Characters) character.Step((float)seconds);
            foreach (FeelCharacter character in Characters.ToArray()) character.Announce();
            Stepped?.Invoke();
        }

        /// <summary>Everything that moves, with the clock. Presets and your own objects are not saved.</summary>
        public byte[] Save() => Kernel.Save(0);

        public void Restore(byte[] saved)
        {
            Kernel.Restore(0, saved);
            foreach (FeelCharacter character in Characters) character.Read(true);
            foreach (FeelCamera camera in Cameras) camera.Read(true);
            foreach (FeelCrowd crowd in Crowds.ToArray()) crowd.Read(true);
        }

        /// <summary>Takes up a change to a collider's shape. One that has jumped then carries nothing along.</summary>
        public void Refresh(Collider changed) => Colliders.Forget(changed);

        internal void Gather(Bounds round)
        {
            round.Expand(2 * reach);
            Colliders.Gather(round, solidLayers);
        }

        void FixedUpdate()
        {
            if (autoStep) Step(Time.fixedDeltaTime);
        }
    }
}
