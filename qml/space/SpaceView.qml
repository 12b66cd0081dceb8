import QtQuick
import QtQuick3D
import Fanlight.Kit
import Fanlight.Meshes
import Fanlight.Space

View3D {
    id: view

    required property Space space

    // It is shown pixel for pixel, and a CPU finds the nearest texel much faster.
    smooth: false
    camera: space.orthographic ? parallel : perspective

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: Theme.well
        tonemapMode: SceneEnvironment.TonemapModeLinear
        antialiasingMode: view.antialiasing ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
    }

    Node {
        position: view.space.cameraPosition
        rotation: view.space.cameraRotation

        PerspectiveCamera {
            id: perspective

            fieldOfView: view.space.fieldOfView
            clipNear: 0.05
            clipFar: 60
        }

        OrthographicCamera {
            id: parallel

            horizontalMagnification: Math.max(1, view.height) / view.space.parallelHeight
            verticalMagnification: horizontalMagnification
            clipNear: 0.05
            clipFar: 60
        }
    }

    Model {
        geometry: MeshGeometry {
            mesh: view.space.solids
        }

        materials: CustomMaterial {
            shadingMode: CustomMaterial.Unshaded
            cullMode: Material.NoCulling
            vertexShader: "face.vert"
            fragmentShader: "face.frag"
        }
    }

    Model {
        geometry: MeshGeometry {
            mesh: view.space.beams
        }

        materials: CustomMaterial {
            readonly property vector3d parallelView: view.space.orthographic ? parallel.forward : Qt.vector3d(0, 0, 0)
            readonly property real flatness: view.space.ribbon ? 1 : 0
            readonly property real solidShare: view.space.solidShare
            readonly property real noiseAmount: view.space.noise
            readonly property real seconds: Preferences.reducedMotion ? 0 : view.space.seconds

            shadingMode: CustomMaterial.Unshaded
            cullMode: view.space.ribbon ? Material.NoCulling : Material.BackFaceCulling
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcColor
            vertexShader: "beam.vert"
            fragmentShader: "beam.frag"
        }
    }

    Model {
        geometry: MeshGeometry {
            mesh: view.space.panes
        }
        // After the beams.
        depthBias: -100

        materials: CustomMaterial {
            shadingMode: CustomMaterial.Unshaded
            cullMode: Material.NoCulling
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: "face.vert"
            fragmentShader: "face.frag"
        }
    }
}
