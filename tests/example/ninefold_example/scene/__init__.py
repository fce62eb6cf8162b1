from ninefold_example.scene.scene import ExampleScene

SCENE = ExampleScene
